#include "common/view/search_completer.h"

#include "common/model/search_key.h"

#include <QCompleter>
#include <QIdentityProxyModel>

namespace gamenight {

namespace {

constexpr int searchKeyRole = Qt::UserRole + 100;

class KeyedRows : public QIdentityProxyModel
{
public:
    using QIdentityProxyModel::QIdentityProxyModel;

    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override
    {
        return role == searchKeyRole ? searchKey(QIdentityProxyModel::data(index).toString())
                                     : QIdentityProxyModel::data(index, role);
    }
};

class KeyCompleter : public QCompleter
{
public:
    using QCompleter::QCompleter;

    [[nodiscard]] QStringList splitPath(const QString &typed) const override { return {searchKey(typed)}; }
    [[nodiscard]] QString pathFromIndex(const QModelIndex &index) const override { return index.data().toString(); }
};

} // namespace

QCompleter *searchCompleter(QAbstractItemModel *rows, QObject *parent)
{
    auto *completer = new KeyCompleter(parent);
    auto *keyed = new KeyedRows(completer);
    keyed->setSourceModel(rows);
    completer->setModel(keyed);
    completer->setCompletionRole(searchKeyRole);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

} // namespace gamenight
