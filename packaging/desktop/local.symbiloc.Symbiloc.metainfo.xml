<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.symbiloc.Symbiloc</id>
  <name>Symbiloc</name>
  <summary>Fight card-and-dice battles and design your own decks</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Symbiloc contributors</developer_name>
  <description>
    <p>
      Symbiloc is a board for quick battles between stacks of unit cards, played with the dice
      combat system that Desprez designed. Every die that lands says what it did and why.
    </p>
    <ul>
      <li>Play a battle or a short campaign against a friend or the computer</li>
      <li>Design a deck in the card editor or in any spreadsheet</li>
      <li>See the exact odds of a battle, the best stack for a hand and the strength of each card</li>
      <li>Print two-sided sheets, or export for print services and Tabletop Simulator</li>
      <li>Resolve combat with four further wargame systems</li>
    </ul>
  </description>
  <launchable type="desktop-id">symbiloc.desktop</launchable>
  <icon type="stock">symbiloc</icon>
  <categories>
    <category>Game</category>
    <category>BoardGame</category>
  </categories>
  <provides>
    <binary>symbiloc</binary>
    <mediatype>application/x-symbiloc-game</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
