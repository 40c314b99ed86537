<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridlock">
    <comment>Gridlock pack</comment>
    <sub-class-of type="text/plain"/>
    <icon name="io.gridlock.studio"/>
    <glob pattern="*.gridlock"/>
  </mime-type>
</mime-info>
