#pragma once

#include "dice/model/roller.h"

#include <QFrame>

namespace gamenight::dice {
namespace Ui {
class ResultCard;
}

/// The last roll: its total, its dice and how lucky it was. It is hidden until there is one.
class ResultCard : public QFrame
{
    Q_OBJECT

public:
    explicit ResultCard(QWidget *parent = nullptr);
    ~ResultCard() override;

    /// Alerts a screen reader too.
    void showRoll(const QString &title, const Roll &roll);
    /// Comes later, once the odds are counted. Empty if they cannot be.
    void showLuck(const QString &luck);

private:
    std::unique_ptr<Ui::ResultCard> m_ui;
};

} // namespace gamenight::dice
