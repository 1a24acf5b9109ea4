#include "app/gui/widgets/word_search.h"

#include "app/gui/style/wording.h"

#include <QRegularExpression>

#include <algorithm>

namespace calotype::gui {

namespace {

/// So "vig" and "vignetting" both find "vignette".
bool answersTo(const QString& word, const QString& typed) {
    // Chinese has no spaces between its words.
    if (typed.back().script() == QChar::Script_Han)
        return word.contains(typed);
    const qsizetype shared = std::ranges::mismatch(word, typed).in1 - word.begin();
    const QStringView ending = QStringView(typed).mid(shared);
    const bool inflected = ending == u"s" || ending == u"es" || QStringView(u"ing").startsWith(ending) ||
                           (ending.size() == 4 && ending.endsWith(u"ing"));
    return ending.isEmpty() || (shared >= 4 && word.size() - shared <= 1 && inflected);
}

} // namespace

QStringList searchWords(const QString& text) {
    static const QRegularExpression accents("\\p{Mn}");
    static const QRegularExpression between("[^\\p{L}\\p{N}&]+");
    return text.normalized(QString::NormalizationForm_D)
        .remove(accents)
        .toCaseFolded()
        .split(between, Qt::SkipEmptyParts);
}

QStringList tableWords(const std::vector<std::string_view>& texts) {
    QStringList words;
    for (const std::string_view text : texts) {
        const QString english = toQt(text).toCaseFolded();
        const QString american = QString(english).replace("colour", "color").replace("grey", "gray");
        words << searchWords(tableText(text) + ' ' + english + ' ' + american);
    }
    return words;
}

bool answersToAll(const QStringList& words, const QStringList& query) {
    return std::ranges::all_of(query, [&](const QString& typed) {
        return std::ranges::any_of(words, [&](const QString& word) { return answersTo(word, typed); });
    });
}

} // namespace calotype::gui
