#pragma once

#include "slalom/model/party.h"

#include <QLabel>

namespace gamenight::slalom {

/// A party's best three on their steps. A label, so that screen readers say its name.
class Podium : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

    void showParty(const Party &party);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    [[nodiscard]] int heightForWidth(int /*width*/) const override { return sizeHint().height(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintStep(QPainter &painter, const QRect &column, const Party::Standing &standing) const;

    std::vector<Party::Standing> m_best;
};

} // namespace gamenight::slalom
