import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.multiplatform)
    alias(libs.plugins.android.library)
    alias(libs.plugins.kotlin.compose)
    alias(libs.plugins.compose)
}

val generateBindings =
    tasks.register<Exec>("generateBindings") {
        description = "Builds the Core for this machine, and writes its Kotlin bindings."
        val folder = layout.buildDirectory.dir("bindings").get().asFile
        commandLine(rootDir.resolveSibling("scripts/bindings"), "kotlin", folder)
        outputs.dir(folder)
        // Only cargo knows whether anything has changed.
        outputs.upToDateWhen { false }
    }

kotlin {
    android {
        namespace = "app.graft.ui"
        compileSdk = libs.versions.sdk.get().toInt()
        minSdk = libs.versions.minSdk.get().toInt()
        compilerOptions.jvmTarget = JvmTarget.JVM_17
    }
    jvm { compilerOptions.jvmTarget = JvmTarget.JVM_17 }

    sourceSets.commonMain {
        kotlin.srcDir(providers.gradleProperty("graft.bindings").orNull ?: generateBindings)
        dependencies {
            api(libs.compose.foundation)
            api(libs.compose.material3)
            api(libs.coroutines.core)
            // Android takes JNA as an aar, and the desktop as a jar.
            compileOnly(libs.jna)
        }
    }
}
