#pragma once

#include "common/view/card.h"

class QPushButton;
class QToolButton;

namespace gamenight {
class DataTable;
}

namespace gamenight::slalom {

class BoardModel;
class MedalRow;
class SlalomDocument;
struct Replay;

/// What there is to beat: the course's table with the week's medals, the tour with its jackets, or a cup's standings.
class BoardCard : public Card
{
    Q_OBJECT

public:
    BoardCard(SlalomDocument &document, QWidget &field);

    void refresh();
    /// A new player has no scores, and sees the mountains instead.
    [[nodiscard]] bool hasContent() const;

private:
    QPushButton *addButton(const char *name, const QString &text, const std::function<void()> &work);
    QWidget *makeWardrobe();
    void showWeek();
    void showTour();
    void chooseRow(int row);
    void useSelected(void (SlalomDocument::*use)(const Replay &));
    [[nodiscard]] bool listsScores() const;

    SlalomDocument &m_document;
    QWidget &m_field;
    BoardModel *m_model;
    MedalRow *m_week;
    QLabel *m_note;
    QList<QToolButton *> m_jackets;
    QWidget *m_wardrobe;
    DataTable *m_table;
    QPushButton *m_watch = nullptr;
    QPushButton *m_race = nullptr;
    QPushButton *m_newTable = nullptr;
    QPushButton *m_earlier = nullptr;
};

} // namespace gamenight::slalom
