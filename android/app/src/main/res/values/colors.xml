<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="icon_background">#24634A</color>
    <color name="icon_foreground">#FAFAF4</color>
    <!-- The screens' own background, so that nothing flashes before their first frame. -->
    <color name="window">#FAFAF4</color>
</resources>
