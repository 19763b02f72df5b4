"""Reads the sheets of an Excel or OpenDocument workbook."""

import zipfile
from datetime import date, time
from functools import partial
from pathlib import Path

from isoline.base.errors import InputError
from isoline.prose.tables.delimited import Row

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")


def read_sheets(path: Path, limit: int) -> dict[str, list[Row]]:
    """Those that are visible and not empty, by name. A formula gives its last saved value."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if _expanded_size(path) > limit:
            raise InputError(f"larger than the limit of {limit // 1024**2} MB, once expanded")
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            read = partial(workbook.get_sheet_by_name, load_merged_cells=False)
            sheets = {
                sheet.name: read(sheet.name).to_python(skip_empty_area=False)
                for sheet in workbook.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible
            }
    except FileNotFoundError:
        raise InputError("no such file") from None
    except OSError as error:
        raise InputError(f"cannot be read: {(error.strerror or str(error)).lower()}") from error
    except (CalamineError, zipfile.BadZipFile) as error:
        raise InputError(f"cannot be opened as a workbook ({error}); save it as CSV") from error
    return {
        name: [(number, list(map(_as_text, row))) for number, row in enumerate(rows, 1)]
        for name, rows in sheets.items()
        if rows
    }


def _expanded_size(path: Path) -> int:
    if not zipfile.is_zipfile(path):
        return path.stat().st_size
    with zipfile.ZipFile(path) as archive:
        return sum(part.file_size for part in archive.infolist())


def _as_text(value: object) -> str:
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).replace("\r\n", "\n")
