package app.graft.journeys

import org.robolectric.annotation.Config

/** On the oldest Android that Graft supports, where a call that is too new fails. */
@Config(sdk = [30])
class NewAppOnAndroid11Journey : NewAppJourney()
