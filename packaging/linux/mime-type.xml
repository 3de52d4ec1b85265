<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku-desktop">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="application/json"/>
    <icon name="sudoku-desktop"/>
    <glob pattern="*.sudoku"/>
  </mime-type>
</mime-info>
