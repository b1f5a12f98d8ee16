plugins {
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.android.library) apply false
    alias(libs.plugins.android.test) apply false
    alias(libs.plugins.compose) apply false
    alias(libs.plugins.kotlin.compose) apply false
    alias(libs.plugins.kotlin.jvm) apply false
    alias(libs.plugins.kotlin.multiplatform) apply false
}

// The scripts keep build output outside the checkout.
providers.gradleProperty("graft.buildDir").orNull?.let { folder ->
    allprojects { layout.buildDirectory = File(folder, name) }
}

// The folder of the Core's library for this machine. Unless it is named, it is where scripts/bindings leaves it.
val cache = System.getenv("GRAFT_CACHE") ?: "${System.getProperty("user.home")}/.cache/graft"
val cargoTarget = System.getenv("CARGO_TARGET_DIR") ?: "$cache/target"
extra["hostLibrary"] = providers.gradleProperty("graft.hostLibrary").getOrElse("$cargoTarget/debug")
