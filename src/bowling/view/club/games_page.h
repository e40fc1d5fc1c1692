#pragma once

#include "bowling/store/history.h"
#include "bowling/view/club/club_page.h"

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class GamesPage;
}

class GamesModel;

/// The club's history: search it, and reopen, correct, assign or delete any game.
class GamesPage : public ClubPage
{
    Q_OBJECT

public:
    explicit GamesPage(ClubDocument &club, QWidget *parent = nullptr);
    ~GamesPage() override;

    [[nodiscard]] QString guidePage() const override;
    [[nodiscard]] QList<QAction *> fileActions() const override { return {m_export}; }
    [[nodiscard]] QList<QAction *> editActions() const override { return {m_open, m_correct, m_assign, m_delete}; }
    void takeFocus() override;

signals:
    void openRequested(const gamenight::bowling::GameRecord &game);
    void exportRequested(const gamenight::bowling::GameSearch &search);

private:
    void setUpActions();
    void setUpTable();
    void sortBy(int column, Qt::SortOrder order);
    void reload() override;
    void showFound(FoundGames found);
    void showSelection();
    [[nodiscard]] std::vector<GameRecord> selectedGames() const;
    /// The one selected game, as it is stored now.
    [[nodiscard]] std::optional<GameRecord> currentGame();
    void openCurrent();
    void correctCurrent();
    void assignSelected();
    void deleteSelected();

    std::unique_ptr<Ui::GamesPage> m_ui;
    GamesModel *m_model;
    GameSearch m_search;
    QAction *m_open = nullptr;
    QAction *m_correct = nullptr;
    QAction *m_assign = nullptr;
    QAction *m_delete = nullptr;
    QAction *m_export = nullptr;
};

} // namespace gamenight::bowling
