<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- For the model's server, which listens on loopback. -->
    <uses-permission android:name="android.permission.INTERNET" />

    <queries>
        <package android:name="app.graft.minified" />
    </queries>
</manifest>
