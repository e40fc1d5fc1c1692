#pragma once

#include <QWidget>

class QPushButton;
class QScrollArea;
class QStackedLayout;

namespace gamenight::character {

class CharacterActions;
class CharacterDocument;
class SheetView;

/// The two faces of a character: the Play page, and the sheet on which it is built. Only one with a class has both.
class PlayOrBuild : public QWidget
{
    Q_OBJECT

public:
    PlayOrBuild(CharacterDocument &document, const CharacterActions &actions, QWidget *parent = nullptr);

    /// Its two buttons, for the tab to place.
    [[nodiscard]] QWidget *switcher() const { return m_switcher; }

    [[nodiscard]] bool isPlaying() const;
    void setPlaying(bool playing);
    /// Shows the face that the character opens on: Play once nothing is left to choose.
    void open();
    void takeFocus();

private:
    QPushButton *addButton(const char *name, const char *picture, const QString &text, bool plays);
    void followDocument();

    CharacterDocument &m_document;
    SheetView *m_sheet;
    /// Built when first shown.
    QScrollArea *m_play = nullptr;
    QStackedLayout *m_faces;
    QWidget *m_switcher;
    QPushButton *m_playButton;
    QPushButton *m_buildButton;
};

} // namespace gamenight::character
