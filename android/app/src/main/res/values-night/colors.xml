<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="window">#0F1411</color>
</resources>
