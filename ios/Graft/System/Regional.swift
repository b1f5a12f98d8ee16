import Foundation
import GraftKit

/// The phone's zone and locale, as they are now.
enum Regional {
    static var timeZone: TimeZone {
        // Foundation keeps the first zone that it read.
        NSTimeZone.resetSystemTimeZone()
        return .current
    }

    static var locale: String {
        languageTag(
            preferred: Locale.preferredLanguages, region: Locale.current.region, hours: Locale.current.hourCycle)
    }
}
