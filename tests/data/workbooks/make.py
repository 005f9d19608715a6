#!/usr/bin/python3
"""Makes the workbooks in this folder, so that the tests need no spreadsheet.

Needs Debian's libreoffice-calc-nogui, python3-uno and python3-openpyxl.
"""
import csv
import subprocess
import tempfile
import time
from datetime import date
from pathlib import Path
from typing import Any

import uno
from com.sun.star.beans import NamedValue, PropertyValue
from com.sun.star.connection import NoConnectException
from openpyxl import Workbook
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Font, PatternFill
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation

HERE = Path(__file__).resolve().parent
FILTERS = {".xlsx": "Calc Office Open XML", ".ods": "calc8", ".xls": "MS Excel 97"}


def designers_workbook() -> Workbook:
    book = Workbook()
    notes = book.active
    notes.title = "Notes"
    notes.append(["Cards in all", "=SUM(Units!B4:B8)"])
    notes.append(["The elk costs", "=Units!D7"])
    units = book.create_sheet("Units")
    for row in (
        ["Beasts of the wood"],
        [],
        ["name", "count", "attack", "cost", "text", "faction", "tested", "share", "rally"],
        ["Rat", 3.0, "melee", "=B4*2", "Bites first.\nAsks later.", "Burrow", date(2024, 3, 9), 0.25, True],
        ["Owl", 1, "ranged", 1, "Sees <all> & more", None, None, 0.5, False],
        [],
        ["Elk", 2, "melee", "=B7*2", '="Worth "&D7', "Herd"],
        ["Ёж", 1, "magic", 4, "007", "Herd"],
        ["Total", "=SUM(B4:B8)"],
    ):
        units.append(row)
    units.merge_cells("A1:E1")
    units.merge_cells("F4:F5")
    units["H4"].number_format = units["H5"].number_format = "0%"
    units["A5"].fill = PatternFill("solid", fgColor="FFE699")
    units["A7"].comment = Comment("Too strong?", "Designer")
    for cell in units[3]:
        cell.font = Font(bold=True)
    units.column_dimensions["E"].width = 40
    modes = DataValidation(type="list", formula1='"melee,ranged,magic"')
    modes.add("C4:C8")
    units.add_data_validation(modes)
    units.conditional_formatting.add("D4:D8", FormulaRule(formula=["D4>4"], font=Font(color="CC0000")))
    book.defined_names.append(DefinedName("costs", attr_text="Units!$D$4:$D$8"))
    chart = BarChart()
    chart.add_data(Reference(units, min_col=4, min_row=3, max_row=8), titles_from_data=True)
    chart.set_categories(Reference(units, min_col=1, min_row=4, max_row=8))
    units.add_chart(chart, "K5")
    heroes = book.create_sheet("Heroes")
    for row in (["Card Name", "Qty"], ["Fox", 2], ["Hare", 1], ["Fox", 2]):
        heroes.append(row)
    return book


def results_table() -> Workbook:
    book = Workbook()
    with open(HERE.parents[2] / "assets/tables/crt.csv", encoding="utf-8-sig") as file:
        for row in csv.reader(file):
            book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    return book


def properties(**values: object) -> tuple[PropertyValue, ...]:
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def connect() -> Any:
    context = uno.getComponentContext()
    resolver = context.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    for _ in range(240):
        try:
            office = resolver.resolve("uno:pipe,name=symbiloc;urp;StarOffice.ServiceManager")
            return office.createInstance("com.sun.star.frame.Desktop")
        except NoConnectException:
            time.sleep(0.5)
    raise SystemExit("LibreOffice did not start")


def store(document: Any, name: str, **options: object) -> None:
    path = HERE / name
    document.storeToURL(path.as_uri(), properties(FilterName=FILTERS[path.suffix], **options))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "table.xlsx")
        results_table().save(table)
        designers_workbook().save(HERE / "openpyxl.xlsx")
        with subprocess.Popen(["soffice", "--headless", "--accept=pipe,name=symbiloc;urp",
                               f"-env:UserInstallation={Path(folder).as_uri()}"]):
            desktop = connect()
            hidden = properties(Hidden=True)
            document = desktop.loadComponentFromURL(table.as_uri(), "_blank", 0, hidden)
            for name in ("table.xlsx", "table.ods", "old.xls"):
                store(document, name)
            store(document, "encrypted.ods", Password="secret")
            key = (NamedValue("OOXPassword", "secret"), NamedValue("CryptoType", "Standard"))
            store(document, "encrypted.xlsx",
                  EncryptionData=uno.Any("[]com.sun.star.beans.NamedValue", key))
            document = desktop.loadComponentFromURL((HERE / "openpyxl.xlsx").as_uri(), "_blank", 0, hidden)
            document.calculateAll()
            units = document.Sheets.getByName("Units")
            word = units.getCellRangeByName("E5").createTextCursor()
            word.gotoStart(False)
            word.goRight(4, True)
            word.CharWeight = 150
            units.getCellRangeByName("G1:G1048576").CellBackColor = 0xEEEEEE
            for name in ("libreoffice.xlsx", "libreoffice.ods"):
                store(document, name)
            document.close(False)
            desktop.terminate()


if __name__ == "__main__":
    main()
