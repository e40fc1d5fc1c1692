#pragma once

#include <QTabWidget>

namespace gamenight::app {

/// The window's three tabs, cut into a band that has the current game's colour and a drawing of it.
class GameTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit GameTabs(QWidget *parent = nullptr);

    /// The id names its icon and its drawing.
    int addGame(QWidget *page, const QString &id);
};

} // namespace gamenight::app
