#pragma once

#include "dice/model/roll_request.h"

#include <QJsonObject>
#include <QWidget>

namespace gamenight {
struct AppContext;
}

namespace gamenight::dice {
namespace Ui {
class DiceTray;
}
class TrayDocument;

/// The side panel that rolls any expression and draws its exact odds. It is about 340 pixels wide, scrolls when it is
/// short of height, and stores its own history and favourites. Its focus goes to the field for the expression.
class DiceTray : public QWidget
{
    Q_OBJECT

public:
    explicit DiceTray(const AppContext &context, QWidget *parent = nullptr);
    ~DiceTray() override;

    /// Never throws: a mistake is shown in the tray.
    void roll(const RollRequest &request);

    /// What it holds and does not store, for the bookmark of its tab. An empty one restores nothing.
    [[nodiscard]] QJsonObject state() const;
    void restore(const QJsonObject &state);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addDieButtons();
    void connectControls();
    void showMenu();
    /// A click on a button takes no focus, so the focus may be anywhere in the window.
    void readyForEnter();
    void showHand();
    /// Says under the field what it holds, or what is wrong with it.
    void explain();

    std::unique_ptr<Ui::DiceTray> m_ui;
    TrayDocument *m_document;
};

} // namespace gamenight::dice
