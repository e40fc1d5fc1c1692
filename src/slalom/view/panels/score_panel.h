#pragma once

#include "slalom/model/replay.h"
#include "slalom/view/panels/score_table.h"

#include <QFrame>

#include <memory>

namespace gamenight::slalom {

class SlalomDocument;
class SlopeView;
namespace Ui {
class ScorePanel;
}

/// The level's high scores, or a party's standings.
class ScorePanel : public QFrame
{
    Q_OBJECT

public:
    /// An empty panel borrows the field's snowman.
    ScorePanel(SlalomDocument &document, SlopeView &field, QWidget *parent);
    ~ScorePanel() override;

signals:
    /// The player has finished with the panel, and the keys can go back to the game.
    void used();

private:
    void refresh();
    /// Built when first needed, which spares the start.
    ScoreTable &table();
    [[nodiscard]] std::vector<ScoreTable::Row> rows() const;
    /// Passes the selected row's run, or else the best, to the document.
    void useSelected(void (SlalomDocument::*use)(const Replay &));

    SlalomDocument &m_document;
    SlopeView &m_field;
    std::unique_ptr<Ui::ScorePanel> m_ui;
    ScoreTable *m_table = nullptr;
};

} // namespace gamenight::slalom
