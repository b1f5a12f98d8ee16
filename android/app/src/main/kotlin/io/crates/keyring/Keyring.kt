package io.crates.keyring

import android.content.Context

/** The Core's key store exports its JNI entry point under this name, package and all. */
class Keyring private constructor() {
    companion object {
        init {
            System.loadLibrary("graft_core")
        }

        /** Gives the key store its way to the Keystore. Calls after the first do nothing. */
        external fun initializeNdkContext(context: Context)
    }
}
