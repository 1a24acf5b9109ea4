#pragma once

#include <QStringList>

#include <array>

namespace calotype::gui {

struct Language {
    const char* code;
    const char* name; ///< In that language.
};

inline constexpr std::array<Language, 5> languages{
    {{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"fr", "Français"}, {"zh_CN", "简体中文"}}};

/// The code of the user's choice. Empty follows the system.
QString preferredLanguage();
/// For the next start.
void preferLanguage(const QString& code);
/// The code of the first of these BCP 47 tags that Calotype speaks, or else of English.
QString firstSpokenOf(const QStringList& tags);

/// For Qt's own words, the window and the engine. Widgets that exist keep their words.
void useLanguage(const QString& code);
QString languageInUse();

} // namespace calotype::gui
