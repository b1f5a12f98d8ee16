<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:pathData="M54,36Q61,41 69,41L69,54Q69,67 54,73Q39,67 39,54L39,41Q47,41 54,36Z"
        android:strokeColor="@color/icon_foreground"
        android:strokeLineJoin="round"
        android:strokeWidth="3.5" />
</vector>
