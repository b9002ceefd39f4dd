"""The language of Qt's own texts: the menu of a text box, the calendar and the file chooser."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from sansi.i18n import language

_chinese = QTranslator()


def translate_qt() -> None:
    QLocale.setDefault(QLocale("zh_CN" if language() == "zh" else "en_GB"))
    QCoreApplication.removeTranslator(_chinese)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if language() == "zh" and _chinese.load("qtbase_zh_CN", folder):
        QCoreApplication.installTranslator(_chinese)
