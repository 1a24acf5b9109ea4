#pragma once

#include <QStringList>

#include <string_view>
#include <vector>

namespace calotype::gui {

/// Without case, accents and punctuation.
QStringList searchWords(const QString& text);
/// Of texts from the modules' tables: in the user's language, in the tables' English, and as Americans spell
/// that.
QStringList tableWords(const std::vector<std::string_view>& texts);
/// Whether each word of the query is among the words, if only begun or with another ending.
bool answersToAll(const QStringList& words, const QStringList& query);

} // namespace calotype::gui
