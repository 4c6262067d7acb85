<?xml version="1.0" encoding="UTF-8"?>
<!-- For KF Syntax Highlighting. The code editor reads its words from the same lists. -->
<language name="ZX Basic" version="1" kateversion="5.62" section="Sources" extensions="*.bas" license="GPL-3.0">
  <highlighting>
    <list name="keywords">
      <item>Abs</item> <item>Acs</item> <item>And</item> <item>As</item> <item>Asm</item> <item>Asn</item>
      <item>At</item> <item>Atn</item> <item>bAnd</item> <item>Beep</item> <item>Bin</item> <item>bNot</item>
      <item>Bold</item> <item>bOr</item> <item>Border</item> <item>Bright</item> <item>bXor</item> <item>ByRef</item>
      <item>ByVal</item> <item>Cast</item> <item>Chr</item> <item>Circle</item> <item>Cls</item> <item>Code</item>
      <item>Const</item> <item>Continue</item> <item>Cos</item> <item>Data</item> <item>Declare</item>
      <item>Dim</item> <item>Do</item> <item>Draw</item> <item>Else</item> <item>ElseIf</item> <item>End</item>
      <item>EndIf</item> <item>Error</item> <item>Exit</item> <item>Exp</item> <item>FastCall</item>
      <item>Flash</item> <item>For</item> <item>Function</item> <item>Go</item> <item>GoSub</item> <item>GoTo</item>
      <item>If</item> <item>In</item> <item>Ink</item> <item>Inkey</item> <item>Int</item> <item>Inverse</item>
      <item>Italic</item> <item>LBound</item> <item>Len</item> <item>Let</item> <item>Ln</item> <item>Load</item>
      <item>Loop</item> <item>Mod</item> <item>Next</item> <item>Not</item> <item>On</item> <item>Or</item>
      <item>Out</item> <item>Over</item> <item>Paper</item> <item>Pause</item> <item>Peek</item> <item>Pi</item>
      <item>Plot</item> <item>Poke</item> <item>Print</item> <item>Randomize</item> <item>Read</item>
      <item>Restore</item> <item>Return</item> <item>Rnd</item> <item>Save</item> <item>Sgn</item> <item>Shl</item>
      <item>Shr</item> <item>Sin</item> <item>SizeOf</item> <item>Sqr</item> <item>StdCall</item> <item>Step</item>
      <item>Stop</item> <item>Str</item> <item>Sub</item> <item>Tab</item> <item>Tan</item> <item>Then</item>
      <item>To</item> <item>UBound</item> <item>Until</item> <item>Usr</item> <item>Val</item> <item>Verify</item>
      <item>Wend</item> <item>While</item> <item>Xor</item>
    </list>
    <list name="types">
      <item>Byte</item> <item>Fixed</item> <item>Float</item> <item>Integer</item> <item>Long</item>
      <item>String</item> <item>uByte</item> <item>uInteger</item> <item>uLong</item>
    </list>
    <contexts>
      <context name="Code" attribute="Normal" lineEndContext="#stay">
        <Detect2Chars attribute="Comment" context="Block comment" char="/" char1="'"/>
        <RegExpr attribute="Comment" String="('|\brem\b).*" insensitive="true"/>
        <RangeDetect attribute="String" char="&quot;" char1="&quot;"/>
        <RegExpr attribute="Directive" String="#\w+" firstNonSpace="true"/>
        <RegExpr attribute="Number" String="\$[0-9A-Fa-f]+|%[01]+|\b\d[\w.]*"/>
        <keyword attribute="Keyword" String="keywords"/>
        <keyword attribute="Type" String="types"/>
        <DetectIdentifier/>
      </context>
      <context name="Block comment" attribute="Comment" lineEndContext="#stay">
        <Detect2Chars attribute="Comment" context="#pop" char="'" char1="/"/>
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
