<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>CommandLine</name>
    <message>
        <source>Unknown option %1. See: aula8 --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the IDE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a command&apos;s options: aula8 COMMAND --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See: aula8 %2 --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Emulator</name>
    <message>
        <source>The Commodore 64 loads .prg and .d64 files, not .%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program reached a BRK at %1. It has probably run past the end of its code, or jumped into data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program reset the machine by jumping to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The processor jammed on the byte at %1, which is no instruction. The program has probably jumped into data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BASIC did not start the program. Check that the KERNAL and BASIC ROMs are a Commodore 64&apos;s and belong together, and that the program&apos;s SYS line is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk image has %1 bytes, but a .d64 of 35 tracks has 174848. It is cut short or of another kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is damaged: it points to track %1, sector %2, which does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is damaged: its sectors form a loop at track %1, sector %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program loads at %1, over the system&apos;s own memory. It is damaged, or it is a loader that needs a disk drive or a tape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program has %1 bytes and loads at %2, so it runs past the end of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is too short to hold a load address and a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program begins at %1, which leaves no room for the SYS line that starts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprite pointers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BASIC ROM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VIC-II (video)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SID (sound)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CIA 1 (keyboard and joysticks)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CIA 2 (video bank)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expansion port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KERNAL ROM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commodore 64 KERNAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commodore 64 BASIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commodore 64 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Commodore 64 program can be saved as .prg, .d64 or .bin, not as .%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key list cannot be read at &quot;%1&quot;. Write a frame or a range of frames, a colon and a key, as in 150-900:q.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 has no key called &quot;%2&quot;. Its keys are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the key list, &quot;%1&quot; ends before it begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state was saved by another kind of machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program ran HALT with interrupts turned off, so it will wait for ever.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ROM does not start a BASIC that can load tapes. Use OpenSE BASIC or Sinclair&apos;s ROM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tape is damaged: block %1 has a wrong checksum or length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tape ends before the program has loaded. It is cut short, or it has no BASIC loader for LOAD &quot;&quot; to find.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BASIC could not start the program at address %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program begins at address %1, but the ROM, the screen and BASIC need all the memory below %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is too big for the Spectrum: it has %1 bytes, and only %2 fit from address %3 to the end of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Spectrum program can be written as .tap or .bin, but not as .%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has only %1 bytes, too few for a Spectrum snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is not a Spectrum snapshot: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot is of a %1, which Aula8 does not emulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot needs a Spectrum 128K.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot is damaged: part of the memory is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tape is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tape is too long: it holds more than 1 MB, or it never ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tape is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectrum 48K BASIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectrum 128K editor (ROM 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spectrum 128K BASIC (ROM 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printer buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RAM shared with the ULA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paged RAM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Spectrum cannot load .%1 files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program jumped to address 0, which resets the Spectrum.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>Which code do you want to go on from? Your drawings and maps come along either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;My own code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;lesson&apos;s code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start this lesson again? What you have written is kept in a folder beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest changes cannot be saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save a copy elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard the changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build this file for:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Resampler</name>
    <message>
        <source>Sound cannot be converted from %1 Hz to %2 Hz.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>There is no machine called &quot;%1&quot;. The machines are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ROM %1 is missing. Install it with: sudo apt install %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 bytes, but the ROM &quot;%3&quot; must have %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TargetChoice</name>
    <message>
        <source>Machine and compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not installed)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::CheckResults</name>
    <message>
        <source>Lesson passed. Well done!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game passed every check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not tried yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay to frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::CourseBrowser</name>
    <message>
        <source>Make a game for an 8-bit computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a game. Each lesson adds one idea to it, in 10 to 20 minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::DoctorDialog</name>
    <message>
        <source>Compilers and ROMs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a test build with each compiler…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::EditorTabs</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;omplete the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Comment or uncomment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen with encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is then saved as UTF-8. Undo takes that back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not UTF-8, so some letters show as codes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::FindBar</name>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::HexView</name>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::InspectorArea</name>
    <message>
        <source>Look inside:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::LessonPanel</name>
    <message>
        <source>Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check my game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a &amp;hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start this lesson &amp;again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program does not build yet. Start with the first message under the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress is not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint %1/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check my game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::MachinePanel</name>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast for&amp;ward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys and Ctrl are the &amp;joystick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On-screen &amp;keyboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused at frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replaying the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys go to the machine. F6 goes back to the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To play, click the screen or press F6.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::MainWindow</name>
    <message>
        <source>Your earlier version is kept in %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::MemoryInspector</name>
    <message>
        <source>Go to a name or an address, such as $4000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Addresses go from 0 to 65535 ($FFFF).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at $%2 holds %3, or %4 in binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The byte</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Send keys to the machine or the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Courses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save and build now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a source file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export the program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the project&apos;s &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check the compilers and ROMs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Aula8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Aula8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aula8 %1 teaches 8-bit game programming.

It is free software under the GNU General Public License, version 3, and comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projects, sources and programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a source file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to export until the program builds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the program</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::MessagesPanel</name>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built: %L1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not built. The last good version is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not built</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::NewProjectDialog</name>
    <message>
        <source>my-game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Machine:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inside:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the project a name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::OnScreenKeyboard</name>
    <message>
        <source>The machine&apos;s keyboard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::PageView</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::PathField</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::ProjectSession</name>
    <message>
        <source>Your latest changes are not saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1 while you were editing it. Its version is kept as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a name for a source file. Use one with no folder, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::ScreenView</name>
    <message>
        <source>The machine&apos;s screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ROMs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colours:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder for your work:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a folder only for a compiler that Aula8 does not find by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free ROMs are used unless you name your own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::SolutionDialog</name>
    <message>
        <source>This is one way to do it. Your own code stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>aula8::Workbench</name>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your program runs here as soon as it builds.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
