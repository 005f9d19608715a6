<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-symbiloc-game">
    <comment>Symbiloc saved game</comment>
    <sub-class-of type="application/json"/>
    <icon name="symbiloc"/>
    <glob pattern="*.symbiloc"/>
    <magic>
      <match type="string" offset="0:16" value="&quot;format&quot;: &quot;symbiloc-save&quot;"/>
    </magic>
  </mime-type>
</mime-info>
