import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.kotlin.compose)
    alias(libs.plugins.compose)
}

java.targetCompatibility = JavaVersion.VERSION_17
java.sourceCompatibility = JavaVersion.VERSION_17
kotlin.compilerOptions.jvmTarget = JvmTarget.JVM_17

dependencies {
    implementation(project(":ui"))
    implementation(compose.desktop.currentOs)
    implementation(libs.coroutines.swing)
    implementation(libs.jna)
}

compose.desktop.application {
    mainClass = "app.graft.desktop.MainKt"
    jvmArgs("-Djna.library.path=${rootProject.extra["hostLibrary"]}", "--enable-native-access=ALL-UNNAMED")
}

// scripts/run starts the window itself, so that Gradle need not stay running and arguments pass as they were typed.
tasks.register("writeClasspath") {
    description = "Compiles the window, and writes its class path to classpath.txt in the build folder."
    val classpath = sourceSets.main.get().runtimeClasspath
    val listing = layout.buildDirectory.file("classpath.txt")
    dependsOn(classpath)
    doLast { listing.get().asFile.writeText(classpath.asPath) }
}
