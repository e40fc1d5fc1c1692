#pragma once

#include "common/view/card.h"
#include "slalom/model/medals.h"

class QPushButton;

namespace gamenight::slalom {

class KeyPicture;
class MedalRow;
class NameBox;
class Podium;
class SlalomActions;
class SlalomDocument;

/// The card over the field whenever nothing moves: what happened or what is to come, and what to press.
class MessageCard : public Card
{
    Q_OBJECT

public:
    MessageCard(SlalomDocument &document, SlalomActions &actions, QWidget &field);

    void refresh();

private:
    QLabel *addLabel(const char *name, const char *role);
    void showMedals(Medal earned);
    void showButtons(const QString &verb);

    SlalomDocument &m_document;
    SlalomActions &m_actions;
    QWidget &m_field;
    QLabel *m_medal;
    QLabel *m_caption;
    QLabel *m_headline;
    QLabel *m_text;
    QLabel *m_notes;
    KeyPicture *m_keys;
    Podium *m_podium;
    MedalRow *m_times;
    NameBox *m_name;
    QPushButton *m_go;
    /// Each stands for an action, which changes with the moment.
    std::array<QPushButton *, 2> m_others = {};
    std::array<QAction *, 2> m_otherActions = {};
};

} // namespace gamenight::slalom
