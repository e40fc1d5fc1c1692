#pragma once

#include "common/view/rows_model.h"

#include <QIcon>

namespace gamenight::slalom {

class Party;
class Records;

/// The board's list: high scores, the stages of the tour, or the standings of a cup. Each name has a picture.
class BoardModel : public RowsModel
{
    Q_OBJECT

public:
    using RowsModel::RowsModel;

    void showScores(const Records &records);
    void showTour(const Records &records);
    void showParty(const Party &party);

    [[nodiscard]] QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    /// For each row, with what it stands for.
    QList<std::pair<QIcon, QString>> m_pictures;
};

} // namespace gamenight::slalom
