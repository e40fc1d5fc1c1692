#pragma once

class QAbstractItemModel;
class QCompleter;
class QObject;

namespace gamenight {

/// Offers the rows that hold what is typed, whatever its case and accents.
[[nodiscard]] QCompleter *searchCompleter(QAbstractItemModel *rows, QObject *parent);

} // namespace gamenight
