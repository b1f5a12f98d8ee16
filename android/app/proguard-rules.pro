# JNA finds its own classes from C, and the bindings' structures, callbacks and native methods by reflection.
-keep class com.sun.jna.** { *; }
-keep class app.graft.core.** { *; }
-keepattributes RuntimeVisibleAnnotations,AnnotationDefault,InnerClasses,EnclosingMethod,Signature
-dontwarn java.awt.**

# The Core exports a function under this class's name.
-keep class io.crates.keyring.** { *; }

# The source is public, and a crash in logcat should be readable without a mapping file.
-dontobfuscate
-keepattributes SourceFile,LineNumberTable
