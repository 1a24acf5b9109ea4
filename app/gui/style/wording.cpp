#include "app/gui/style/wording.h"

#include "app/gui/style/languages.h"
#include "engine/core/text.h"
#include "engine/document/names.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

namespace calotype::gui {

void installTranslations() {
    const QString preferred = preferredLanguage();
    useLanguage(preferred.isEmpty() ? firstSpokenOf(QLocale().uiLanguages()) : preferred);
    setDecimalMark(QLocale().decimalPoint().toStdString());
    setTranslator([](std::string_view english) { return tableText(english).toStdString(); });
}

QString tableText(std::string_view english) {
    return QCoreApplication::translate("Engine", std::string(english).c_str());
}

QString toQt(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8.begin(), utf8.end()));
}

QString pathText(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

QString numberText(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(value, 'f', decimals);
}

QString millisecondsText(double milliseconds) {
    return QCoreApplication::translate("Units", "%1 ms")
        .arg(numberText(milliseconds, milliseconds < 10 ? 1 : 0));
}

QString sizeText(Size size) {
    return QCoreApplication::translate("Units", "%1 × %2 px").arg(size.width).arg(size.height);
}

QString memoryText(std::size_t bytes) {
    constexpr std::size_t gigabyte = std::size_t{1} << 30;
    if (bytes < gigabyte)
        return QCoreApplication::translate("Units", "%1 MB").arg(bytes >> 20);
    return QCoreApplication::translate("Units", "%1 GB")
        .arg(numberText(static_cast<double>(bytes) / gigabyte, bytes % gigabyte == 0 ? 0 : 1));
}

QString sentence(QString text) {
    // The name of an OpenCL call keeps its spelling.
    if (const QString word = text.section(' ', 0, 0); word.isLower())
        text.replace(0, 1, word.left(1).toUpper());
    if (text.isEmpty() || QStringView(u".?…。？").contains(text.back()))
        return text;
    return QCoreApplication::translate("Units", "%1.", "Ends a sentence").arg(text);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace calotype::gui
