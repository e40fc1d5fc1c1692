#pragma once

#include "common/model/app_context.h"
#include "common/view/tab.h"

#include <memory>

namespace gamenight::dice {
class DiceTray;
}

namespace gamenight::character {

namespace Ui {
class CharacterTab;
}

class CharacterActions;
class CharacterDocument;
class PlayOrBuild;

/// The roster, the sheet of the character on show, and the dice tray beside it.
class CharacterTab : public Tab
{
    Q_OBJECT

public:
    explicit CharacterTab(const AppContext &context, QWidget *parent = nullptr);
    ~CharacterTab() override;

    [[nodiscard]] CharacterDocument &document() const { return *m_document; }

    [[nodiscard]] QList<QAction *> fileActions() const override { return m_fileActions; }
    [[nodiscard]] QList<QAction *> editActions() const override;
    [[nodiscard]] QList<QAction *> viewActions() const override { return {m_showTray}; }
    [[nodiscard]] QList<QMenu *> menus() const override { return {m_menu}; }
    [[nodiscard]] QUndoStack *undoStack() const override;
    [[nodiscard]] QString guidePage() const override;
    void takeFocus() override;
    void openFile(const QString &path) override;
    [[nodiscard]] QString bookmark() const override;
    void returnTo(const QString &bookmark) override;
    [[nodiscard]] bool canClose() override;

protected:
    bool event(QEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void buildMenus();
    void connectBar();
    void showRoster();
    void showProblems();
    void setTrayShown(bool shown);

    AppContext m_context;
    std::unique_ptr<Ui::CharacterTab> m_ui;
    CharacterDocument *m_document;
    CharacterActions *m_actions;
    PlayOrBuild *m_sheet;
    /// Built when first shown.
    dice::DiceTray *m_tray = nullptr;
    QAction *m_showTray;
    QMenu *m_menu;
    QList<QAction *> m_fileActions;
    QStringList m_dismissedProblems;
    /// Whether the user has been elsewhere, perhaps in another window on the same roster.
    bool m_wasLeft = false;
};

} // namespace gamenight::character
