#pragma once

#include "common/view/tab.h"

#include <QPointer>

#include <memory>

class QActionGroup;

namespace gamenight::bowling {

namespace Ui {
class ScoresheetPage;
}

class EntryCard;
class LineEditor;
class Scoreboard;
class Scoresheet;
class SheetDocument;

/// The sheet and its entry card, with the controls and menus that act on the whole game.
class ScoresheetPage : public Tab
{
    Q_OBJECT

public:
    explicit ScoresheetPage(SheetDocument &document, QWidget *parent = nullptr);
    ~ScoresheetPage() override;

    [[nodiscard]] QList<QAction *> fileActions() const override;
    [[nodiscard]] QList<QAction *> viewActions() const override;
    [[nodiscard]] QList<QMenu *> menus() const override;
    [[nodiscard]] QUndoStack *undoStack() const override;
    [[nodiscard]] QString guidePage() const override;
    void takeFocus() override;
    [[nodiscard]] bool canClose() override;
    /// That of the arrangement with the entry card under the sheet, which a small page always falls back on.
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// Next game was asked for after the last game of a league match.
    void matchFinished();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setUpControls();
    void setUpActions();
    void addScoringMenu();
    void showSheet();
    void showBar();
    void arrange();
    void revealCursor();
    void addBowler();
    void startGame(bool sameLineUp);
    void toggleScoreboard();
    void editDetails();
    void copyPicture();
    [[nodiscard]] int currentLine() const;

    std::unique_ptr<Ui::ScoresheetPage> m_ui;
    SheetDocument &m_document;
    Scoresheet *m_sheet;
    LineEditor *m_lineEditor;
    EntryCard *m_entry;
    QMenu *m_menu;
    QActionGroup *m_scorings;
    QPointer<Scoreboard> m_scoreboard;
};

} // namespace gamenight::bowling
