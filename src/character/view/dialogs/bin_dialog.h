#pragma once

#include <QDialog>

namespace gamenight {
class EmptyState;
}

namespace gamenight::character {

class CharacterDocument;
class CharacterTable;

/// The deleted and replaced characters, to bring back or to delete for good.
class BinDialog : public QDialog
{
    Q_OBJECT

public:
    BinDialog(CharacterDocument &document, QWidget *parent);

private:
    void showBin();
    void restore();
    void erase();

    CharacterDocument &m_document;
    CharacterTable *m_list;
    EmptyState *m_nothing;
    QPushButton *m_restore;
    QPushButton *m_erase;
    /// The id of each row.
    QStringList m_ids;
};

} // namespace gamenight::character
