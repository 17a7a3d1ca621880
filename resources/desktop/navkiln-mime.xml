<?xml version="1.0" encoding="UTF-8"?>
<!-- The types of navkiln.desktop that a desktop may not know. Levels and worlds are plain YAML. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled map in JSON</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-ldtk">
    <comment>LDtk project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
  </mime-type>
</mime-info>
