#pragma once

#include "engine/core/rect.h"

#include <QString>

#include <filesystem>
#include <string_view>

namespace calotype::gui {

/// Loads the user's language, for the window and for the engine's messages.
void installTranslations();

/// A title, help or unit from a module's table, in the user's language.
QString tableText(std::string_view english);

QString toQt(std::string_view utf8);
QString pathText(const std::filesystem::path& path);
std::filesystem::path toPath(const QString& text);

/// With the user's decimal mark, and without grouping.
QString numberText(double value, int decimals);
QString millisecondsText(double milliseconds);
QString sizeText(Size size);
/// Such as "512 MB" or "1.5 GB".
QString memoryText(std::size_t bytes);
/// One of the engine's messages, with a capital and a full stop.
QString sentence(QString text);

/// A tooltip that wraps, and in which nothing counts as markup.
QString plainTip(const QString& text);

} // namespace calotype::gui
