#include "app/gui/style/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

#include <algorithm>
#include <memory>

namespace calotype::gui {

namespace {

constexpr const char* languageSetting = "window/language";

bool isSpoken(const QString& code) {
    return std::ranges::any_of(languages, [&](const Language& language) { return code == language.code; });
}

QTranslator* loadedCatalogue() {
    return QCoreApplication::instance()->findChild<QTranslator*>("calotype");
}

void installCatalogue(const QString& name, const QString& code, const QString& folder) {
    auto translator = std::make_unique<QTranslator>();
    translator->setObjectName(name);
    if (!translator->load(name + '_' + code, folder))
        return;
    translator->setParent(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator.release());
}

} // namespace

QString preferredLanguage() {
    const QString code = QSettings().value(languageSetting).toString();
    return isSpoken(code) ? code : QString();
}

void preferLanguage(const QString& code) {
    QSettings().setValue(languageSetting, code);
}

QString firstSpokenOf(const QStringList& tags) {
    for (const QString& tag : tags) {
        const QLocale wanted(tag);
        for (const Language& language : languages) {
            const QLocale spoken(language.code);
            if (spoken.language() == wanted.language() && spoken.script() == wanted.script())
                return language.code;
        }
    }
    return languages.front().code;
}

void useLanguage(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installCatalogue("qtbase", code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue("calotype", code, ":/translations");
}

QString languageInUse() {
    return loadedCatalogue() != nullptr ? loadedCatalogue()->language() : languages.front().code;
}

} // namespace calotype::gui
