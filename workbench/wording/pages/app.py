"""The words of the app's page. What its jobs answer is in `wording/app.py`."""

from workbench.wording.messages import Text
from workbench.wording.pages import PageWords
from workbench.wording.pages.board import BOARD

EXAMPLE_NAMES = {
    "easy": Text("An easy one"),
    "pencil": Text("Needs pencil marks"),
    "hard": Text("A hard one"),
    "small": Text("A small one"),
    "six": Text("Six by six"),
    "diagonal": Text("With diagonals"),
    "jigsaw": Text("A jigsaw"),
    "misprint": Text("With a misprint"),
}

_BAR: PageWords = {
    "title": Text("Sudoku workbench"),
    "needs_scripts": Text("The workbench needs JavaScript. Open this file in a web browser."),
    "parts": Text("Parts"),
    "messages": Text("Messages"),
    "puzzle": Text("Puzzle"),
    "solve": Text("Solve"),
    "explain": Text("Explain"),
    "class": Text("Class"),
    "check": Text("Check"),
    "open": Text("Open"),
    "save": Text("Save"),
    "unnamed_file": Text("Sudoku"),
    "saved": Text("Saved as {file}. Open it here to carry on."),
    "link": Text("Link"),
    "share": Text("Share this puzzle"),
    "link_carries": Text("This link carries the puzzle, without your moves"),
    "link_served": Text(
        "To open it, on this computer or another, paste it into the workbench's grid."
    ),
    "link_on_disk": Text(
        "It opens on this computer. On another, paste it into the workbench's grid."
    ),
    "copy_link": Text("Copy the link"),
    "link_copied": Text("The link is copied."),
    "nothing_to_link": Text("Put a puzzle in the grid first."),
    "help": Text("Help"),
    "help_use": Text(
        "Put a puzzle in the grid, and work it in Solve. Each move is judged, with its reason. "
        "Your work stays on this computer."
    ),
    "help_grid": Text(
        "Cell r2c7 is in row 2, column 7. Givens are bold and shaded, and a wrong digit is "
        "struck through."
    ),
    "keys": {
        "move": Text("Arrows, Tab"),
        "next": Text("Space, Enter"),
        "leave": Text("Esc, then Tab"),
        "write": Text("1 to 9, A to G"),
        "pencil": Text("Shift+digit"),
        "empty": Text("Delete"),
        "undo": Text("Ctrl+Z, Ctrl+Y"),
        "copy": Text("Ctrl+C, Ctrl+V"),
        "tools": Text("P, H, W"),
        "pick": Text("Enter"),
    },
    "key_uses": {
        "move": Text("Move about. With Shift, arrows select several cells"),
        "next": Text("In Puzzle, go to the next cell, or to the one below"),
        "leave": Text("Leave the grid"),
        "write": Text("Write a digit"),
        "pencil": Text("Write or rub out a pencil mark"),
        "empty": Text("Empty the cell"),
        "undo": Text("Undo, redo"),
        "copy": Text("Copy and paste, also to and from Excel"),
        "tools": Text("Pencil, hint, why?"),
        "pick": Text("In a row analysis, pick a cell or its witness"),
    },
    "licences": Text("Licences"),
}

_SHARED: PageWords = {
    "ok": Text("OK"),
    "close": Text("Close"),
    "cancel": Text("Cancel"),
    "undo": Text("Undo"),
    "redo": Text("Redo"),
    "try_again": Text("Try again"),
    "progress": Text("Progress"),
    "choose_puzzle": Text("Choose a puzzle"),
    "size": Text("Size"),
    "square": Text("{size} × {size}"),
    "paper": Text("Paper"),
    "papers": {"a4": Text("A4"), "letter": Text("Letter")},
    "drop_here": Text("or drop files here"),
    "reading_file": Text("Reading {file}…"),
    "checking": Text("Checking…"),
    "from_named": Text("From {files}"),
    "from_counted": Text("From {count} file", "From {count} files"),
    "digits": Text("Digits"),
    "erase": Text("Erase"),
    "grid_keys": Text("Type a digit. To leave the grid, press Escape and then Tab."),
    "drawing_rules": Text("Drawing its rules…"),
    "grid_copied": Text("The grid is copied. You can paste it into a spreadsheet."),
}

_TROUBLE: PageWords = {
    "cells_do_not_fit": Text(
        "Those cells do not fit here. Select the cell for their top left corner."
    ),
    "one_file": Text(
        "Open one file at a time. To check or mark many, drop them under Check or Class."
    ),
    "link_damaged": Text(
        "The puzzle in this link is cut short or damaged. Ask for the link again."
    ),
    "file_damaged": Text("{file} is damaged or cannot be read. Your work is as it was."),
    "file_unreadable": Text("{file} cannot be read. If it is a folder, choose the files in it."),
    "file_too_large": Text(
        "{file} is too large. The workbench takes up to {megabytes} MB at a time."
    ),
    "files_too_large": Text(
        "These files are too large together. The workbench takes up to {megabytes} MB at a time."
    ),
    "too_much": Text("That is too much. The workbench takes up to {megabytes} MB at a time."),
    "unfinished": Text("The job ended without an answer. Your work is as it was. Try again."),
    "server_stopped": Text(
        "The workbench has stopped, but your work is still here. Press Save to keep it as a "
        "file, and start the workbench again."
    ),
    "cannot_start": Text(
        "The workbench cannot start in this browser. Open this file in a recent Chrome, Edge or "
        "Firefox."
    ),
    "engine_failed": Text(
        "The job was too much for this browser. Your work is as it was. Try a smaller file."
    ),
    "store_refuses": Text(
        "This browser will not store your work: its store is full or switched off. You can carry "
        "on. Press Save before you leave, to keep it as a file. To make room, forget some "
        "puzzles under Your puzzles."
    ),
    "store_damaged": Text(
        "One puzzle that this browser stored is damaged, and its moves cannot be read."
    ),
}

_PUZZLE: PageWords = {
    "the_puzzle": Text("The puzzle"),
    "start_heading": Text("Start with a puzzle"),
    "start_text": Text(
        "Type its digits, with Space for the next cell. Or paste it, or drop a file on this "
        "page. It is checked as you go."
    ),
    "try_example": Text("Try an example"),
    "solve_it": Text("Solve it"),
    "carry_on": Text("Carry on solving"),
    "explain_it": Text("Explain it to me"),
    "not_checked": Text("Not checked"),
    "why_level": Text("Why this level?"),
    "more_repairs": Text("{count} more", "{count} more"),
    "moves_carried": Text(
        "That changed the puzzle itself. Your moves are kept, and will be judged again."
    ),
    "moves_left": Text(
        "That made it another puzzle. Undo brings the last one back, with your solve."
    ),
    "get_puzzle": Text("Get a puzzle"),
    "examples": Text("Examples"),
    "open_file": Text("Open a file"),
    "new_puzzle": Text("New puzzle"),
    "level": Text("Level"),
    "any": Text("Any"),
    "levels": {
        "easy": Text("Easy"),
        "medium": Text("Medium"),
        "hard": Text("Hard"),
        "evil": Text("Evil"),
        "extreme": Text("Extreme"),
    },
    "rules": Text("Rules"),
    "classic": Text("Classic"),
    "rule_names": {
        "diagonal": Text("Diagonal"),
        "windoku": Text("Windoku"),
        "jigsaw": Text("Jigsaw"),
    },
    "needs_technique": Text("Or one that needs this technique"),
    "make_it": Text("Make it"),
    "making_puzzle": Text("Making a puzzle…"),
    "paste": Text("Paste"),
    "paste_heading": Text("Paste a puzzle"),
    "paste_what": Text("One line of digits, rows of digits, cells from a spreadsheet, or a link"),
    "symbols": Text("Symbols of a large grid"),
    "as_they_look": Text("As they look"),
    "read_it": Text("Read it"),
    "reading_puzzle": Text("Reading the puzzle…"),
    "kept": Text("Your puzzles"),
    "kept_about": Text(
        "This browser keeps each puzzle that you open or type, with your moves in it."
    ),
    "kept_classic": Text("{size} × {size}, givens: {givens}, {time}"),
    "kept_variant": Text("{size} × {size}, {rules}, givens: {givens}, {time}"),
    "kept_rules": {
        "diagonal": Text("diagonal"),
        "windoku": Text("windoku"),
        "jigsaw": Text("jigsaw"),
    },
    "forget": Text("Forget"),
    "confirm_forget": Text("Forget {puzzle}, and your moves in it? This cannot be undone."),
    "name": Text("Name"),
    "untitled": Text("Untitled"),
    "clear": Text("Clear"),
}

_SOLVE: PageWords = {
    "no_puzzle": Text("No puzzle yet"),
    "your_solve": Text("Your solve"),
    "pencil": Text("Pencil"),
    "pencil_tip": Text("Or hold Shift (P)"),
    "fill_marks": Text("Fill marks"),
    "hint": Text("Hint"),
    "hint_tip": Text("A hint, in three stages (H)"),
    "why": Text("Why?"),
    "why_tip": Text("Why the selected cell has its digit (W)"),
    "thinking": Text("Thinking…"),
    "no_answer": Text("No answer"),
    "hint_stage": Text("Hint {stage} of {stages}"),
    "which_technique": Text("Which technique?"),
    "show_me": Text("Show me"),
    "back": Text("Back"),
    "next": Text("Next"),
    "page_of": Text("{number} of {total}"),
    "your_trail": Text("Your trail"),
    "your_moves": Text("Your moves"),
    "no_moves": Text(
        "Pick an empty cell and give it a digit. Each move is judged here, with its reason. "
        "Stuck? Press Hint."
    ),
    "not_judged": Text("not judged yet"),
    "show_on_grid": Text("Show it on the grid"),
    "judgement": Text("{move}. {grade}. {reason}"),
    "solved": Text("Solved!"),
    "summary_heading": Text("{heading}:"),
    "check_moves": Text("Check my moves"),
    "at_once": Text("Judge at once"),
    "start_again": Text("Start again"),
    "started_again": Text(
        "The grid is back at its start. Your trail keeps your moves, and Undo brings them back."
    ),
    "download_audit": Text("Download audit"),
    "audit_heading": Text("The audit of your solve"),
    "audit_about": Text(
        "It has your moves in your order, each with its evidence. Mistakes that you corrected "
        "stay in it, and hinted moves are marked."
    ),
    "your_name": Text("Your name, if you will hand it in"),
    "audit_formats": {
        "xlsx": Text("Excel workbook"),
        "pdf": Text("Handout (PDF)"),
        "html": Text("Lesson page"),
        "json": Text("Log (JSON)"),
    },
    "audit_uses": {
        "xlsx": Text("A sheet for each move, and a proof that Excel checks by itself"),
        "pdf": Text("To print"),
        "html": Text("To step through in any browser"),
        "json": Text("For another program to verify"),
    },
    "writing_audit": Text("Writing your audit…"),
    "row_analysis": Text("Row analysis"),
    "pick_empty": Text("Click an empty cell, in this row or another."),
    "pick_witness": Text("Click a filled cell that rules its digit out of {cell}."),
    "press_green": Text("Press a green digit to write it in."),
    "row_question": Text("Row {number}: which cell rules each digit out?"),
    "short_column": Text("c{number}"),
    "result": Text("Result"),
    "write_digit": Text("Write {digit} in {cell}"),
    "squares": {
        "filled": Text("filled"),
        "witnessed": Text("ruled out by {text}"),
        "dropped": Text("ruled out: {text}"),
        "solved": Text("solved: {text}"),
    },
}

_EXPLAIN: PageWords = {
    "nothing_to_explain": Text("Each move of a puzzle is drawn and explained here."),
    "lesson_about": Text("The lesson draws and explains each move."),
    "show_lesson": Text("Show the lesson"),
    "making_lesson": Text("Working out the lesson…"),
    "the_lesson": Text("The lesson"),
    "full_screen": Text("Full screen"),
    "download": Text("Download"),
    "downloads": {"xlsx": Text("Workbook"), "pdf": Text("Handout"), "html": Text("Lesson page")},
    "writing": {
        "xlsx": Text("Writing the workbook…"),
        "pdf": Text("Writing the handout…"),
        "html": Text("Writing the lesson page…"),
    },
    "choose_techniques": Text("Techniques…"),
    "techniques": Text("Techniques"),
    "use": Text("Use"),
    "technique_sets": {
        "all": Text("All of them"),
        "classic": Text("The classic ones"),
        "singles": Text("Singles only"),
        "ticked": Text("Those ticked below"),
    },
    "order": Text("Order"),
    "orders": {"easiest": Text("Easiest move first"), "rows": Text("Row by row")},
    "backtracks": Text("Where these run out, the lesson backtracks, and says so."),
}

_CLASS: PageWords = {
    "pack_heading": Text("Prepare a lesson"),
    "pack_about": Text(
        "Get a lesson to show, a different exercise for each pupil, and the answers."
    ),
    "pupils": Text("The pupils' names, one on each line"),
    "add_names": Text("Add names from a file"),
    "names_from": Text("Names from {file}"),
    "teach": Text("Teach"),
    "level_topics": {
        "easy": Text("What easy puzzles need"),
        "medium": Text("What medium puzzles need"),
        "hard": Text("What hard puzzles need"),
        "evil": Text("What evil puzzles need"),
        "extreme": Text("What extreme puzzles need"),
    },
    "whole_puzzles": Text("Whole puzzles, in place of short exercises"),
    "make_pack": Text("Make the pack"),
    "making_pack": Text("Making the pack…"),
    "download_again": Text("Download it again"),
    "mark_heading": Text("Mark the work"),
    "mark_about": Text(
        "Choose the handed-in workbooks, or a zip of them. Get the marks, and a slip for each "
        "pupil."
    ),
    "choose_workbooks": Text("Choose the workbooks"),
    "add_pack": Text(
        "Add the pack's zip, to check each pupil's puzzle and see who is missing. Late work "
        "joins the rest."
    ),
    "marking": Text("Marking…"),
    "download_marks": Text("Download the marks"),
    "download_slips": Text("Download the slips"),
    "marks": Text("Marks"),
    "pupil": Text("Pupil"),
    "cells": Text("Cells"),
    "remark": Text("Remark"),
    "commonest": Text("Commonest mistakes"),
    "mistake": Text("Mistake"),
    "who": Text("Who"),
    "forget_files": Text("Forget these files"),
}

_CHECK: PageWords = {
    "book_heading": Text("Check a book"),
    "book_about": Text(
        "Find broken puzzles, wrong answers and repeats in a spreadsheet, a PDF or a list."
    ),
    "choose_book": Text("Choose a book"),
    "download_report": Text("Download the report"),
    "as_csv": Text("As CSV"),
    "open_this": Text("Open this puzzle"),
    "unread": Text("What could not be read"),
    "strays": Text("Answers that have no puzzle"),
    "verify_heading": Text("Verify an audit"),
    "verify_about": Text(
        "Have the evidence for each step of an audit workbook or log checked again."
    ),
    "choose_audit": Text("Choose an audit"),
    "verifying": Text("Verifying…"),
}

APP: PageWords = {
    **BOARD,
    **_BAR,
    **_SHARED,
    **_TROUBLE,
    **_PUZZLE,
    **_SOLVE,
    **_EXPLAIN,
    **_CLASS,
    **_CHECK,
}
