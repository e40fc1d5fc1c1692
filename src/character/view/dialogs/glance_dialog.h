#pragma once

#include "character/model/character.h"

#include <QDialog>

class QStandardItemModel;

namespace gamenight {
class RowsModel;
}

namespace gamenight::character {

class CharacterDocument;

/// The game master's view of the characters ticked in the roster, to read and to print.
class GlanceDialog : public QDialog
{
    Q_OBJECT

public:
    GlanceDialog(CharacterDocument &document, QWidget *parent);

private:
    void listRoster();
    [[nodiscard]] QLayout *layOutButtons();
    void showParty();

    CharacterDocument &m_document;
    QStandardItemModel *m_members;
    RowsModel *m_rows;
    QList<QPushButton *> m_outputs;
    QList<Character> m_party;
};

} // namespace gamenight::character
