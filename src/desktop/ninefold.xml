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
  <!-- It shares *.json with other programs, so its content decides. -->
  <mime-type type="application/x-ninefold+json">
    <comment>Ninefold game</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" offset="0:16" value="&quot;format&quot;: &quot;ninefold&quot;"/>
    </magic>
  </mime-type>
</mime-info>
