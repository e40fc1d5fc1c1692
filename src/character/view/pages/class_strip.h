#pragma once

#include "character/view/pages/sheet_part.h"

namespace gamenight::character {

/// The emblems of the classes, under a bare roll: a click takes that class.
class ClassStrip : public SheetPart
{
    Q_OBJECT

public:
    explicit ClassStrip(CharacterDocument &document, QWidget *parent = nullptr);

signals:
    void classTaken();

protected:
    void refresh() override;

private:
    class Button;

    QWidget *m_row;
    QList<Button *> m_buttons;
};

} // namespace gamenight::character
