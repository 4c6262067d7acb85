<?xml version="1.0" encoding="UTF-8"?>
<!-- For KF Syntax Highlighting. The code editor reads its words from the same lists. -->
<language name="Z80" version="1" kateversion="5.62" section="Sources" extensions="*.s;*.asm" license="GPL-3.0">
  <highlighting>
    <list name="keywords">
      <item>adc</item> <item>add</item> <item>and</item> <item>bit</item> <item>call</item> <item>ccf</item>
      <item>cp</item> <item>cpd</item> <item>cpdr</item> <item>cpi</item> <item>cpir</item> <item>cpl</item>
      <item>daa</item> <item>dec</item> <item>di</item> <item>djnz</item> <item>ei</item> <item>ex</item>
      <item>exx</item> <item>halt</item> <item>im</item> <item>in</item> <item>inc</item> <item>ind</item>
      <item>indr</item> <item>ini</item> <item>inir</item> <item>jp</item> <item>jr</item> <item>ld</item>
      <item>ldd</item> <item>lddr</item> <item>ldi</item> <item>ldir</item> <item>neg</item> <item>nop</item>
      <item>or</item> <item>otdr</item> <item>otir</item> <item>out</item> <item>outd</item> <item>outi</item>
      <item>pop</item> <item>push</item> <item>res</item> <item>ret</item> <item>reti</item> <item>retn</item>
      <item>rl</item> <item>rla</item> <item>rlc</item> <item>rlca</item> <item>rld</item> <item>rr</item>
      <item>rra</item> <item>rrc</item> <item>rrca</item> <item>rrd</item> <item>rst</item> <item>sbc</item>
      <item>scf</item> <item>set</item> <item>sla</item> <item>sll</item> <item>sra</item> <item>srl</item>
      <item>sub</item> <item>xor</item>
    </list>
    <list name="types">
      <item>a</item> <item>af</item> <item>b</item> <item>bc</item> <item>c</item> <item>d</item> <item>de</item>
      <item>e</item> <item>h</item> <item>hl</item> <item>i</item> <item>ix</item> <item>ixh</item> <item>ixl</item>
      <item>iy</item> <item>iyh</item> <item>iyl</item> <item>l</item> <item>m</item> <item>nc</item> <item>nz</item>
      <item>p</item> <item>pe</item> <item>po</item> <item>r</item> <item>sp</item> <item>z</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String=";.*"/>
        <RangeDetect attribute="String" char="&quot;" char1="&quot;"/>
        <RegExpr attribute="String" String="'.'"/>
        <RegExpr attribute="Directive" String="\.[A-Za-z]\w*"/>
        <RegExpr attribute="Number" String="\$[0-9A-Fa-f]+|%[01]+|\b\d\w*"/>
        <keyword attribute="Keyword" String="keywords"/>
        <keyword attribute="Type" String="types"/>
        <DetectIdentifier/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Type" defStyleNum="dsDataType"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Directive" defStyleNum="dsPreprocessor"/>
    </itemDatas>
  </highlighting>
  <general>
    <keywords casesensitive="0"/>
  </general>
</language>
