<?xml version="1.0" encoding="utf-8"?>
<!-- A leafy twig, set into the cleft of a stock and bound. As a themed icon only its shape counts. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <path
        android:fillColor="#D9B48A"
        android:pathData="M49.5,80L49.5,63.5L54,69L58.5,63.5L58.5,80Q58.5,81.5 57,81.5L51,81.5Q49.5,81.5 49.5,80Z" />
    <path
        android:pathData="M46.5,73.4L61.5,70.4M46.5,77.6L61.5,74.6"
        android:strokeColor="@color/icon_foreground"
        android:strokeLineCap="round"
        android:strokeWidth="2.4" />
    <path
        android:fillColor="#B4E6A2"
        android:pathData="M54,65.2L51.2,61.6C51,55 51.6,50 55.4,42.5L58,44.6C55.4,50.5 56.2,55.5 56.8,61.6Z" />
    <path
        android:fillColor="#B4E6A2"
        android:pathData="M54.6,46.5C53.5,36.5 60.5,29.5 72,29.5C72.5,40.5 65.5,48 54.6,46.5Z" />
    <path
        android:fillColor="#B4E6A2"
        android:pathData="M52.4,55.5C43,57 36.5,51.5 35.5,42C45,41 52,46 52.4,55.5Z" />
</vector>
