#pragma once

#include "bowling/view/page_switcher.h"

namespace gamenight::bowling {

class SheetDocument;

/// The games of the night, each one click away. Hidden until there is a second.
class NightSwitcher : public PageSwitcher
{
    Q_OBJECT

public:
    explicit NightSwitcher(SheetDocument &document, QWidget *parent = nullptr);

signals:
    void gameChosen(qint64 gameId);

private:
    void showGames();

    SheetDocument &m_document;
};

} // namespace gamenight::bowling
