// Maven Central comes first, so that a machine that cannot reach Google's repository never asks it.
pluginManagement {
    repositories {
        mavenCentral()
        google()
    }
}

dependencyResolutionManagement {
    repositoriesMode = RepositoriesMode.FAIL_ON_PROJECT_REPOS
    repositories {
        mavenCentral()
        google()
    }
}

rootProject.name = "graft"

include(":ui", ":app", ":desktop", ":device-tests")
