#include "app/gui/panels/module_search.h"

#include "app/gui/widgets/word_search.h"

#include <algorithm>

namespace calotype::gui {

namespace {

enum class SearchDepth { Names, Help };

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
