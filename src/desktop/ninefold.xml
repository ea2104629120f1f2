<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <glob pattern="*.opensudoku"/>
    <glob pattern="*.1gsudoku"/>
  </mime-type>
  <!-- Only its content tells it. A glob for *.json would claim every JSON file, once it is in a user's own folder. -->
  <mime-type type="application/x-ninefold+json">
    <comment>Ninefold game</comment>
    <sub-class-of type="application/json"/>
    <magic priority="80">
      <match type="string" offset="0:16" value="&quot;format&quot;: &quot;ninefold&quot;"/>
    </magic>
  </mime-type>
</mime-info>
