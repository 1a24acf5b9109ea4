#include "app/gui/panels/module_search.h"

#include "app/gui/style/wording.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace calotype::gui {

namespace {

enum class SearchDepth { Names, Help };

QStringList searchWords(const QString& text) {
    static const QRegularExpression between("[^\\p{L}\\p{N}&]+");
    return text.toCaseFolded().split(between, Qt::SkipEmptyParts);
}

/// In the user's language, in the tables' English, and as Americans spell that.
QStringList tableWords(const std::vector<std::string_view>& texts) {
    QStringList words;
    for (const std::string_view text : texts) {
        const QString english = toQt(text).toCaseFolded();
        const QString american = QString(english).replace("colour", "color").replace("grey", "gray");
        words << searchWords(tableText(text) + ' ' + english + ' ' + american);
    }
    return words;
}

QStringList wordsOf(const Module& module, SearchDepth depth) {
    return tableWords(
        {module.id, module.title, module.aliases, depth == SearchDepth::Help ? module.help : ""});
}

QStringList wordsOf(const Param& param, SearchDepth depth) {
    std::vector texts{keyOf(param), titleOf(param)};
    if (depth == SearchDepth::Help)
        texts.push_back(helpOf(param));
    if (const auto* real = std::get_if<Float>(&param))
        texts.insert(texts.end(), {real->tab, real->aliases});
    if (const auto* choice = std::get_if<Choice>(&param))
        std::ranges::transform(choice->options, std::back_inserter(texts), &Option::title);
    return tableWords(texts);
}

/// So "vig" and "vignetting" both find "vignette".
bool answersTo(const QString& word, const QString& typed) {
    const qsizetype shared = std::ranges::mismatch(word, typed).in1 - word.begin();
    const QStringView ending = QStringView(typed).mid(shared);
    const bool inflected = ending == u"s" || ending == u"es" || QStringView(u"ing").startsWith(ending) ||
                           (ending.size() == 4 && ending.endsWith(u"ing"));
    return ending.isEmpty() || (shared >= 4 && word.size() - shared <= 1 && inflected);
}

bool answersToAll(const QStringList& words, const QStringList& query) {
    return std::ranges::all_of(query, [&](const QString& typed) {
        return std::ranges::any_of(words, [&](const QString& word) { return answersTo(word, typed); });
    });
}

SearchResult searchAt(SearchDepth depth, const std::vector<const Module*>& modules,
                      const QStringList& query) {
    SearchResult found;
    for (const Module* module : modules) {
        if (answersToAll(wordsOf(*module, depth), query)) {
            found.try_emplace(module);
            continue;
        }
        const QStringList title = tableWords({module->id, module->title});
        for (const Param& param : module->params) {
            if (answersToAll(title + wordsOf(param, depth), query))
                found[module].push_back(keyOf(param));
        }
    }
    return found;
}

} // namespace

SearchResult searchModules(const std::vector<const Module*>& modules, const QString& query) {
    const SearchResult named = searchAt(SearchDepth::Names, modules, searchWords(query));
    return named.empty() ? searchAt(SearchDepth::Help, modules, searchWords(query)) : named;
}

} // namespace calotype::gui
