<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="60"
    android:viewportHeight="60">
    <group
        android:translateX="-24"
        android:translateY="-25.5">
        <path
            android:fillColor="#FFFFFF"
            android:pathData="M49.5,80L49.5,63.5L54,69L58.5,63.5L58.5,80Q58.5,81.5 57,81.5L51,81.5Q49.5,81.5 49.5,80Z" />
        <path
            android:fillColor="#FFFFFF"
            android:pathData="M54,65.2L51.2,61.6C51,55 51.6,50 55.4,42.5L58,44.6C55.4,50.5 56.2,55.5 56.8,61.6Z" />
        <path
            android:fillColor="#FFFFFF"
            android:pathData="M54.6,46.5C53.5,36.5 60.5,29.5 72,29.5C72.5,40.5 65.5,48 54.6,46.5Z" />
        <path
            android:fillColor="#FFFFFF"
            android:pathData="M52.4,55.5C43,57 36.5,51.5 35.5,42C45,41 52,46 52.4,55.5Z" />
    </group>
</vector>
